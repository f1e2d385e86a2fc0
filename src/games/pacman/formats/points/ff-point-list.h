/* What a reader of points has found in a file, and what it has left out. It lives on the stack of
 * the thread that reads, and its source must outlive it. */
#pragma once

#include "engine/ff-game.h"
#include "games/pacman/ff-item.h"

typedef enum
{
  FF_OMISSION_ROUTE,
  FF_OMISSION_TRACK,
  FF_OMISSION_LINE,
  FF_OMISSION_POLYGON,
  FF_OMISSION_MODEL,
  FF_OMISSION_OVERLAY,
  FF_OMISSION_LINK,
  FF_OMISSION_NO_POSITION,
  FF_OMISSION_TITLE,
  FF_OMISSION_COLUMN,
  FF_N_OMISSIONS
} FfOmission;

typedef struct
{
  FfSource *source;
  GArray *items; /* of FfItem. The id of one without a name is NULL */
  guint omitted[FF_N_OMISSIONS];
} FfPointList;

#define FF_POINT_LIST_INIT(source)                                                                 \
  {                                                                                                \
    (source), ff_items_new (0)                                                                     \
  }

void ff_point_list_clear (FfPointList *self);

/* Appends a copy of @item. Returns NULL, or a new message if a game cannot hold so many. */
char *ff_point_list_add (FfPointList *self, const FfItem *item);

/* Refuses a file without points, and says what it holds instead. */
gboolean ff_point_list_require_points (const FfPointList *self, GError **error);

/* Returns an FfPacmanGame with a fruit for each point, and warns once of all that was left out. */
FfGame *ff_point_list_make_game (FfPointList *self, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FfPointList, ff_point_list_clear)
