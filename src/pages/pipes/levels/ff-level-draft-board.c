#include "pages/pipes/levels/ff-level-draft-board.h"

#include "games/pipes/ff-pipes-bound.h"
#include "games/pipes/levels/ff-level-draft.h"
#include "widgets/ff-announce.h"

#include <glib/gi18n.h>

struct _FfLevelDraftBoard
{
  FfPipesBoard parent_instance;

  int brush;
};

G_DEFINE_FINAL_TYPE (FfLevelDraftBoard, ff_level_draft_board, FF_TYPE_PIPES_BOARD)

enum
{
  PROP_BRUSH = 1,
};

static int
get_piece (FfBoard *board, FfCell cell)
{
  const FfPosition *position = ff_board_get_position (board);

  return FF_PIPES_POSITION (position)->pieces[ff_position_get_index (position, cell)];
}

static void
ff_level_draft_board_paint (FfBoard *board, FfCell cell)
{
  const int brush = FF_LEVEL_DRAFT_BOARD (board)->brush;

  if (get_piece (board, cell) != brush)
    ff_board_play (board, (FfMove){ FF_LEVEL_DRAFT_PAINT + brush, { cell } });
}

static void
ff_level_draft_board_activate (FfBoard *board, FfCell cell)
{
  if (get_piece (board, cell) == FF_LEVEL_DRAFT_BOARD (board)->brush)
    ff_board_play (board, (FfMove){ FF_PIPES_TURN, { cell } });
  else
    ff_level_draft_board_paint (board, cell);
}

static void
ff_level_draft_board_activate_middle (FfBoard *board, FfCell cell)
{
  g_object_set (board, "brush", get_piece (board, cell), NULL);
}

static char *
ff_level_draft_board_describe_status (FfBoard *board)
{
  const FfPipesPosition *position = FF_PIPES_POSITION (ff_board_get_position (board));
  FfLevel level = ff_pipes_get_level (position);

  if (ff_level_check (&level) != NULL)
    return g_strdup (_ ("The level needs a tap and a sink before it can be tried or saved."));
  if (ff_pipes_bound_turns (position) == FF_PIPES_NEVER)
    return g_strdup (_ ("No water can reach one of the sinks, however the pieces are turned."));
  if (ff_pipes_is_solved (position))
    return g_strdup (_ ("Every sink has water, so the level can be solved."));
  return g_strdup (_ ("Click or drag to paint. Click again to turn a piece."));
}

static void
ff_level_draft_board_announce_state (FfBoard *board)
{
  g_autofree char *status = ff_level_draft_board_describe_status (board);

  ff_announce (board, status);
}

static void
ff_level_draft_board_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_BRUSH)
    g_value_set_int (value, FF_LEVEL_DRAFT_BOARD (object)->brush);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ff_level_draft_board_set_property (GObject *object,
                                   guint id,
                                   const GValue *value,
                                   GParamSpec *pspec)
{
  if (id == PROP_BRUSH)
    FF_LEVEL_DRAFT_BOARD (object)->brush = g_value_get_int (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ff_level_draft_board_class_init (FfLevelDraftBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  FfBoardClass *board_class = FF_BOARD_CLASS (klass);

  object_class->get_property = ff_level_draft_board_get_property;
  object_class->set_property = ff_level_draft_board_set_property;
  board_class->describe_status = ff_level_draft_board_describe_status;
  board_class->announce_state = ff_level_draft_board_announce_state;
  board_class->activate = ff_level_draft_board_activate;
  board_class->activate_middle = ff_level_draft_board_activate_middle;
  board_class->paint = ff_level_draft_board_paint;

  g_object_class_install_property (object_class, PROP_BRUSH,
                                   g_param_spec_int ("brush", NULL, NULL, 0, FF_N_LEVEL_PIECES - 1,
                                                     FF_PIECE_CURVE,
                                                     G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void
ff_level_draft_board_init (FfLevelDraftBoard *self)
{
  self->brush = FF_PIECE_CURVE;
}
