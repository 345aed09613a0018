/* What Alien Landing's rules tell its view. */
#pragma once

/* Event.type. `at` is the thing named. */
typedef enum {
    ALIENS_EVENT_FIRED,
    ALIENS_EVENT_EMPTY,     /* the trigger was pulled with nothing loaded */
    ALIENS_EVENT_RELOADED,  /* a launcher, after a miss */
    ALIENS_EVENT_CHANGED,   /* a UFO; value: its new state; detail: its old one */
    ALIENS_EVENT_PUSHED,    /* an attacker that was hit */
    ALIENS_EVENT_DENTED,    /* armour, the mothership or a boss, at the missile */
    ALIENS_EVENT_DEFLECTED, /* a missile, by a shield or a boss's armour */
    ALIENS_EVENT_KILLED,    /* value: points; detail: whether it was low enough to score extra */
    ALIENS_EVENT_BULLSEYE,
    ALIENS_EVENT_BLAST, /* value: its radius */
    ALIENS_EVENT_HAUL,  /* one missile has now killed `value` craft */
    ALIENS_EVENT_LANDED,
    ALIENS_EVENT_HURT, /* a launcher; value: the energy lost, which is 0 behind a shield */
    ALIENS_EVENT_BOMBED,
    ALIENS_EVENT_BURST,  /* a bomb, on the ground or a launcher */
    ALIENS_EVENT_PICKED, /* value: the AliensDropKind */
    ALIENS_EVENT_LEVEL,  /* value: the new level */

    ALIENS_EVENT_CHAIN_ROSE, /* value: the multiplier */
    ALIENS_EVENT_CHAIN_FELL,
    ALIENS_EVENT_SQUAD_CAME,
    ALIENS_EVENT_SQUAD_DOWNED, /* value: points */
    ALIENS_EVENT_CARRIER_BURST,
    ALIENS_EVENT_METEOR_CAME,
    ALIENS_EVENT_METEOR_STRUCK,
    ALIENS_EVENT_BALLOON_POPPED,
    ALIENS_EVENT_WIND_TURNED,

    ALIENS_EVENT_LIFTED,  /* a person; detail: which */
    ALIENS_EVENT_DROPPED, /* the same */
    ALIENS_EVENT_RESCUED, /* the same; value: points */
    ALIENS_EVENT_PERSON_LOST,

    ALIENS_EVENT_MOTHER_CAME,
    ALIENS_EVENT_RAY_WARNED,
    ALIENS_EVENT_RAY_FIRED,
    ALIENS_EVENT_MOTHER_KILLED, /* value: points */

    ALIENS_EVENT_BOSS_BEAT,    /* value: the BossBeat that begins; detail: the phase */
    ALIENS_EVENT_BOSS_STRUCK,  /* the ground */
    ALIENS_EVENT_PART_BROKEN,  /* value: points; detail: the part */
    ALIENS_EVENT_BOSS_ENRAGED, /* its next phase begins */
    ALIENS_EVENT_BOSS_QUAKED,  /* one of its finale's explosions */
} AliensEvent;
