#pragma once

#include "core/Question.hpp"
#include "dogforest/rules.hpp"

namespace wilds::dogforest {

/// In the order of Level.
inline constexpr std::array<Choice, 3> levelChoices{{{"e", recipeOf(Level::easy).name},
                                                     {"m", recipeOf(Level::medium).name},
                                                     {"h", recipeOf(Level::hard).name}}};

/// In the order of Direction.
inline constexpr std::array<Choice, 4> moveChoices{
    {{"u", "up"}, {"d", "down"}, {"l", "left"}, {"r", "right"}}};

inline constexpr Question levelQuestion{
    .prompt = "What level of difficulty do you want (e, m, or h)?",
    .choices = levelChoices,
    .accepted = "Type e for easy, m for medium, h for hard, or q to quit.",
    .stage = Question::Stage::betweenGames};

inline constexpr Question moveQuestion{
    .prompt = "Move (u, d, l, r) ",
    .choices = moveChoices,
    .accepted = "Type u, d, l or r to move, a run of them such as rrd, or q to quit.",
    .style = Question::Style::run};

inline constexpr Question wallQuestion{.prompt = "Do you want to knock down that wall?",
                                       .choices = yesOrNo,
                                       .accepted = "Type yes or no, or q to quit.",
                                       .stage = Question::Stage::withinTurn};

inline constexpr Question againQuestion{.prompt = "Play again? ",
                                        .choices = yesOrNo,
                                        .accepted = "Type yes to play again, or no to stop.",
                                        .stage = Question::Stage::betweenGames,
                                        .otherwise = no};

} // namespace wilds::dogforest
