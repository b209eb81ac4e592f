#pragma once

// The user's settings file. Each of its lines has the syntax of WILDS_OPTIONS, and may end in a
// comment.

#include "cli/Request.hpp"

namespace wilds {

/// The request with the settings in `text`, in place of any that it had. Each line that is bad
/// becomes a warning that starts with `name`, and is left out.
Request withSettings(Request request, std::string_view text, const std::string& name);

/// The same from the user's file, but only on a terminal, so that no script's output changes.
Request withSavedSettings(const Request& request);

/// The option with that value, as a line of the file would have it.
std::string settingFor(const std::string& spelling, const std::string& value);

/// The text with the setting `added`, if that is not empty, in place of every option that has one
/// of the names. All else stays.
std::string withSettingsChanged(std::string_view text, const Request& context,
                                const std::vector<std::string_view>& names, std::string added);

/// Makes that change in the user's file, all at once. Throws std::runtime_error.
void saveSettings(const Request& context, const std::vector<std::string_view>& names,
                  const std::string& added);

} // namespace wilds
