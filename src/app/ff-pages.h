/* The table of pages, in the order of their tabs. It is constant. */
#pragma once

#include "engine/ff-game.h"

typedef struct
{
  const char *name;     /* also the prefix of its actions */
  const char *title;    /* translatable */
  const char *untitled; /* translatable: what a game without a file is called */
  const char *icon;
  GType (*get_type) (void);
  const char *example; /* the resource that it first starts with, or NULL */
} FfPageInfo;

extern const FfPageInfo FF_PAGES[];
extern const guint FF_N_PAGES;

/* The position of the page with that name, or -1. */
int ff_pages_find (const char *name);

/* The position of the page that shows games of that type. */
guint ff_pages_find_for (GType game_type);

/* The name of the file of @game, or else what its page calls a game without one. */
char *ff_game_get_title (FfGame *game);
