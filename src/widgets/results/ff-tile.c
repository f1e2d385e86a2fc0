#include "widgets/results/ff-tile.h"

#include "widgets/ff-widget-utils.h"
#include "widgets/scores/ff-stars.h"

struct _FfTile
{
  GtkFlowBoxChild parent_instance;

  GtkLabel *number;
  FfStars *stars;
};

G_DEFINE_FINAL_TYPE (FfTile, ff_tile, GTK_TYPE_FLOW_BOX_CHILD)

FfTile *
ff_tile_get_at (GtkFlowBox *box, int index)
{
  while (gtk_flow_box_get_child_at_index (box, index) == NULL)
    gtk_flow_box_append (box, g_object_new (FF_TYPE_TILE, NULL));

  return FF_TILE (gtk_flow_box_get_child_at_index (box, index));
}

void
ff_tile_show (FfTile *self, const FfTileContents *contents)
{
  g_return_if_fail (FF_IS_TILE (self));

  ff_label_printf (self->number, "%d", contents->number);
  ff_stars_set (self->stars, contents->n_earned, contents->n_stars);
  gtk_widget_set_visible (gtk_flow_box_child_get_child (GTK_FLOW_BOX_CHILD (self)),
                          contents->number > 0);
  ff_widget_set_css_class (GTK_WIDGET (self), "blank", contents->number == 0);
  ff_widget_set_css_class (GTK_WIDGET (self), "played", contents->is_played);
  ff_widget_set_accessible_label (self, contents->spoken);
}

void
ff_tile_select (FfTile *self)
{
  g_return_if_fail (FF_IS_TILE (self));

  gtk_flow_box_select_child (GTK_FLOW_BOX (gtk_widget_get_parent (GTK_WIDGET (self))),
                             GTK_FLOW_BOX_CHILD (self));

  /* Unlike grabbing the focus, this also moves the box's cursor, from which the arrows go on. */
  if (!gtk_widget_is_focus (GTK_WIDGET (self)))
    gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_FORWARD);
}

static void
ff_tile_class_init (FfTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (FF_TYPE_STARS);
  ff_widget_class_set_template (widget_class, "tile");
  gtk_widget_class_bind_template_child (widget_class, FfTile, number);
  gtk_widget_class_bind_template_child (widget_class, FfTile, stars);
}

static void
ff_tile_init (FfTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
