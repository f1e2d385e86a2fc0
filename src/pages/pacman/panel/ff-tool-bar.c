#include "pages/pacman/panel/ff-tool-bar.h"

#include "widgets/ff-page.h"
#include "widgets/ff-widget-utils.h"

/* The action that toggles each tool. */
static const char *const ACTION_NAMES[] = {
  [FF_KIND_PLAYER] = "add-player", [FF_KIND_PACMAN] = "add-pacman",
  [FF_KIND_GHOST] = "add-ghost",   [FF_KIND_FRUIT] = "add-fruit",
  [FF_KIND_BOX] = "add-box",       [FF_TOOL_RUBBER_BAND] = "select-area",
};

struct _FfToolBar
{
  GtkWidget parent_instance;

  GtkWidget *heading, *buttons;

  FfEditor *editor;
  GSimpleAction *actions[G_N_ELEMENTS (ACTION_NAMES)];
};

G_DEFINE_FINAL_TYPE (FfToolBar, ff_tool_bar, GTK_TYPE_WIDGET)

static void
on_toggle_tool (FfToolBar *self, GVariant *parameter, GSimpleAction *action)
{
  FfKind tool = 0;

  while (self->actions[tool] != action)
    tool++;

  ff_page_take_focus_from (GTK_WIDGET (self));
  ff_editor_set_tool (self->editor,
                      ff_editor_get_tool (self->editor) == tool ? FF_TOOL_SELECT : tool);
}

static void
on_editor_changed (FfToolBar *self)
{
  for (FfKind tool = 0; tool < G_N_ELEMENTS (self->actions); tool++)
    if (self->actions[tool] != NULL)
      g_simple_action_set_state (self->actions[tool],
                                 g_variant_new_boolean (ff_editor_get_tool (self->editor) == tool));
}

static int
get_natural_width (GtkWidget *widget)
{
  int width;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
  return width;
}

static void
ff_tool_bar_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  FfToolBar *self = FF_TOOL_BAR (widget);

  gtk_widget_measure (self->buttons, orientation, -1, minimum, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *natural += get_natural_width (self->heading);
}

/* The heading shows only if it takes no room from the buttons. */
static void
ff_tool_bar_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  FfToolBar *self = FF_TOOL_BAR (widget);
  const int heading_width = get_natural_width (self->heading);
  const gboolean has_room = width >= heading_width + get_natural_width (self->buttons);
  const int x = has_room ? heading_width : 0;

  gtk_widget_set_child_visible (self->heading, has_room);
  if (has_room)
    gtk_widget_size_allocate (self->heading, &(GtkAllocation){ 0, 0, x, height }, -1);
  gtk_widget_size_allocate (self->buttons, &(GtkAllocation){ x, 0, width - x, height }, -1);
}

static void
ff_tool_bar_dispose (GObject *object)
{
  FfToolBar *self = FF_TOOL_BAR (object);

  g_clear_pointer (&self->heading, gtk_widget_unparent);
  g_clear_pointer (&self->buttons, gtk_widget_unparent);
  g_clear_object (&self->editor);
  for (FfKind tool = 0; tool < G_N_ELEMENTS (self->actions); tool++)
    g_clear_object (&self->actions[tool]);

  G_OBJECT_CLASS (ff_tool_bar_parent_class)->dispose (object);
}

static void
ff_tool_bar_class_init (FfToolBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ff_tool_bar_dispose;
  widget_class->measure = ff_tool_bar_measure;
  widget_class->size_allocate = ff_tool_bar_size_allocate;

  ff_widget_class_set_template (widget_class, "tool-bar");
  gtk_widget_class_bind_template_child (widget_class, FfToolBar, heading);
  gtk_widget_class_bind_template_child (widget_class, FfToolBar, buttons);
}

static void
ff_tool_bar_init (FfToolBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ff_tool_bar_bind (FfToolBar *self, FfEditor *editor, GActionMap *actions)
{
  g_return_if_fail (FF_IS_TOOL_BAR (self) && self->editor == NULL && FF_IS_EDITOR (editor));

  self->editor = g_object_ref (editor);
  for (FfKind tool = 0; tool < G_N_ELEMENTS (self->actions); tool++)
    if (ACTION_NAMES[tool] != NULL)
      {
        GSimpleAction *action =
            g_simple_action_new_stateful (ACTION_NAMES[tool], NULL, g_variant_new_boolean (FALSE));

        self->actions[tool] = action;
        g_signal_connect_object (action, "activate", G_CALLBACK (on_toggle_tool), self,
                                 G_CONNECT_SWAPPED);
        g_object_bind_property (self, "visible", action, "enabled", G_BINDING_SYNC_CREATE);
        g_action_map_add_action (actions, G_ACTION (action));
      }

  g_signal_connect_object (editor, "changed", G_CALLBACK (on_editor_changed), self,
                           G_CONNECT_SWAPPED);
}
