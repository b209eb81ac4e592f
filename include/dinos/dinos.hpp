#pragma once

// The whole interface of the dinosaur assignment.

#include "dinos/Dinosaur.hpp"
#include "dinos/Game.hpp"
#include "dinos/Player.hpp"
#include "dinos/Valley.hpp"
#include "dinos/globals.hpp"
