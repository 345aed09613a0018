/* The dialog for the name and handicap of one of the Cup's players. */
#pragma once

void cup_player_dialog_open(int player);
