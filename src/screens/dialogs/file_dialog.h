/* A list of files to choose from, for a host that has no file dialog of its own. */
#pragma once

#include "session/host_request.h"

void file_dialog_open(FileOffer files);
