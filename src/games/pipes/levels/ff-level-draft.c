#include "games/pipes/levels/ff-level-draft.h"

#include <glib/gi18n.h>

#define INITIAL_SIDE 5

struct _FfLevelDraft
{
  FfBoardGame parent_instance;
};

G_DEFINE_FINAL_TYPE (FfLevelDraft, ff_level_draft, FF_TYPE_BOARD_GAME)

/* The arrays remember pieces that shrinking cut off, so that growing again brings them back. */
typedef struct
{
  FfPipesPosition shown;
  guint8 pieces[FF_LEVEL_MAX_SIDE][FF_LEVEL_MAX_SIDE];
  guint8 facings[FF_LEVEL_MAX_SIDE][FF_LEVEL_MAX_SIDE];
} Position;

static const FfOption OPTIONS[] = { { NULL } };

static const FfMoveKind MOVE_KINDS[] = {
  [FF_PIPES_TURN] = { "turn", 1 },
  [FF_PIPES_TURN_BACK] = { "back", 1 },
  [FF_LEVEL_DRAFT_PAINT + FF_PIECE_STRAIGHT] = { "straight", 1 },
  [FF_LEVEL_DRAFT_PAINT + FF_PIECE_CURVE] = { "curve", 1 },
  [FF_LEVEL_DRAFT_PAINT + FF_PIECE_THREE_WAY] = { "three-way", 1 },
  [FF_LEVEL_DRAFT_PAINT + FF_PIECE_TAP] = { "tap", 1 },
  [FF_LEVEL_DRAFT_PAINT + FF_PIECE_SINK] = { "sink", 1 },
  [FF_LEVEL_DRAFT_ADD_ROW] = { "add-row", 0 },
  [FF_LEVEL_DRAFT_DROP_ROW] = { "drop-row", 0 },
  [FF_LEVEL_DRAFT_ADD_COLUMN] = { "add-column", 0 },
  [FF_LEVEL_DRAFT_DROP_COLUMN] = { "drop-column", 0 },
  { NULL },
};

/* A tap and a sink in opposite corners, with a way round the edge. */
static void
deal (FfPosition *position)
{
  FfLevel level = { INITIAL_SIDE,
                    INITIAL_SIDE,
                    { FF_PIECE_TAP, [INITIAL_SIDE - 1] = FF_PIECE_CURVE,
                      [INITIAL_SIDE * INITIAL_SIDE - 1] = FF_PIECE_SINK } };

  ff_pipes_set_level ((FfPipesPosition *) position, &level);
}

static FfPosition
get_size_after (const FfPosition *position, int kind)
{
  FfPosition sized = *position;

  sized.rows += (kind == FF_LEVEL_DRAFT_ADD_ROW) - (kind == FF_LEVEL_DRAFT_DROP_ROW);
  sized.columns += (kind == FF_LEVEL_DRAFT_ADD_COLUMN) - (kind == FF_LEVEL_DRAFT_DROP_COLUMN);
  return sized;
}

static const char *
check_move (const FfPosition *position, FfMove move)
{
  FfPosition sized = get_size_after (position, move.kind);

  if (MIN (sized.rows, sized.columns) < 1 || MAX (sized.rows, sized.columns) > FF_LEVEL_MAX_SIDE)
    return _ ("A level cannot have that size.");

  /* A piece turns as it does in play. */
  if (move.kind < FF_LEVEL_DRAFT_PAINT)
    return ff_board_game_type_get_rules (FF_TYPE_PIPES_GAME)->check_move (position, move);
  return NULL;
}

static void
resize (Position *self, FfPosition sized)
{
  const FfPosition *old = &self->shown.base;
  FfPipesPosition resized = { sized };

  for (gsize row = 0; row < (gsize) old->rows; row++)
    {
      memcpy (self->pieces[row], self->shown.pieces + row * old->columns, old->columns);
      memcpy (self->facings[row], self->shown.facings + row * old->columns, old->columns);
    }
  for (gsize row = 0; row < (gsize) sized.rows; row++)
    {
      memcpy (resized.pieces + row * sized.columns, self->pieces[row], sized.columns);
      memcpy (resized.facings + row * sized.columns, self->facings[row], sized.columns);
    }

  self->shown = resized;
}

static void
play (FfPosition *position, FfMove move)
{
  FfPipesPosition *self = (FfPipesPosition *) position;

  if (move.kind >= FF_LEVEL_DRAFT_ADD_ROW)
    resize ((Position *) position, get_size_after (position, move.kind));
  else if (move.kind >= FF_LEVEL_DRAFT_PAINT)
    self->pieces[ff_position_get_index (position, move.cells[0])] =
        move.kind - FF_LEVEL_DRAFT_PAINT;
  else
    ff_board_game_type_get_rules (FF_TYPE_PIPES_GAME)->play (position, move);
}

static gboolean
is_over (const FfPosition *position)
{
  return FALSE;
}

static void
ff_level_draft_class_init (FfLevelDraftClass *klass)
{
  static const FfRules rules = {
    .name = "pipes-draft",
    .position_size = sizeof (Position),
    .options = OPTIONS,
    .move_kinds = MOVE_KINDS,
    .deal = deal,
    .read_start = ff_pipes_read_board,
    .write_start = ff_pipes_write_board,
    .check_move = check_move,
    .play = play,
    .is_over = is_over,
  };

  FF_BOARD_GAME_CLASS (klass)->rules = &rules;
}

static void
ff_level_draft_init (FfLevelDraft *self)
{
}

static const FfPosition *
get_position (FfLevelDraft *self)
{
  return ff_board_game_get_position (FF_BOARD_GAME (self));
}

FfLevelDraft *
ff_level_draft_new (void)
{
  return FF_LEVEL_DRAFT (ff_board_game_deal (FF_TYPE_LEVEL_DRAFT, (FfOptions){ 0 }, 0));
}

FfLevelDraft *
ff_level_draft_read (const FfSource *source, GError **error)
{
  g_autoptr (FfSaveReader) reader = ff_save_reader_new (source, NULL);

  return (FfLevelDraft *) ff_board_game_read (FF_TYPE_LEVEL_DRAFT, reader, error);
}

/* Writes only the current position, because the history would grow without limit. */
char *
ff_level_draft_to_text (FfLevelDraft *self)
{
  g_return_val_if_fail (FF_IS_LEVEL_DRAFT (self), NULL);

  g_autoptr (FfRecord) record =
      ff_record_new (ff_board_game_get_rules (FF_BOARD_GAME (self)), get_position (self));
  g_autoptr (GBytes) bytes = NULL;

  record->start->score = 0;
  bytes = ff_record_write (record, NULL, NULL);
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

FfLevel
ff_level_draft_get_level (FfLevelDraft *self)
{
  g_return_val_if_fail (FF_IS_LEVEL_DRAFT (self), (FfLevel){ 0 });

  return ff_pipes_get_level (FF_PIPES_POSITION (get_position (self)));
}

/* Plays @move, and joins it into one undo step with any moves played since @revision. */
static void
play_in_same_undo_step (FfLevelDraft *self, guint revision, FfMove move)
{
  gboolean is_first = ff_game_get_revision (FF_GAME (self)) == revision;

  if (ff_board_game_play (FF_BOARD_GAME (self), move) && !is_first)
    ff_game_join_changes (FF_GAME (self));
}

static void
resize_by (FfLevelDraft *self, guint revision, int change, int add_kind, int remove_kind)
{
  for (int i = 0; i < ABS (change); i++)
    play_in_same_undo_step (self, revision, (FfMove){ change > 0 ? add_kind : remove_kind });
}

void
ff_level_draft_set_level (FfLevelDraft *self, const FfLevel *level)
{
  g_return_if_fail (FF_IS_LEVEL_DRAFT (self));

  const guint revision = ff_game_get_revision (FF_GAME (self));
  const FfCell size = ff_position_get_size (get_position (self));

  resize_by (self, revision, level->rows - size.row, FF_LEVEL_DRAFT_ADD_ROW,
             FF_LEVEL_DRAFT_DROP_ROW);
  resize_by (self, revision, level->columns - size.column, FF_LEVEL_DRAFT_ADD_COLUMN,
             FF_LEVEL_DRAFT_DROP_COLUMN);
  for (int i = 0; i < level->rows * level->columns; i++)
    if (FF_PIPES_POSITION (get_position (self))->pieces[i] != level->pieces[i])
      play_in_same_undo_step (self, revision,
                              (FfMove){ FF_LEVEL_DRAFT_PAINT + level->pieces[i],
                                        { ff_position_get_cell (get_position (self), i) } });
}
