#!/bin/sh
# An older GCC cannot tell an unset variable from other faults.
apt-get update && apt-get install -y cmake g++-12
