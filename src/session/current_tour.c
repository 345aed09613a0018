#include "session/current_tour.h"

#include "session/current_player.h"
#include "session/saves.h"

static TourRecords records;

void current_tour_free(void)
{
    tour_records_free(&records);
}

const TourRecords *current_tour_records(void)
{
    tour_records_update(&records, saves_facts(), current_player_id());
    return &records;
}
