#pragma once

// All that a console program takes from the headers of a new project in Visual Studio.

// NOLINTBEGIN(bugprone-reserved-identifier)
#define _tmain main
#define _TCHAR char
// NOLINTEND(bugprone-reserved-identifier)
