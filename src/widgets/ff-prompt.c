#include "widgets/ff-prompt.h"

#include "widgets/ff-page.h"
#include "widgets/ff-widget-utils.h"
#include "widgets/ff-wrap-box.h"
#include "widgets/input/ff-focus.h"

/* In a narrower window there is no room for the popover beside its button. */
#define MIN_WIDTH_FOR_SIDE 600

struct _FfPrompt
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkLabel *explanation;
  GtkEditable *entry;
  GtkButton *confirm;
  GtkLabel *error_label;
};

G_DEFINE_FINAL_TYPE (FfPrompt, ff_prompt, ADW_TYPE_BIN)

enum
{
  PROP_ICON_NAME = 1,
  PROP_LABEL,
  PROP_TITLE,
  PROP_EXPLANATION,
  PROP_TEXT,
  PROP_CONFIRM_LABEL,
  N_PROPS
};

static guint submitted_signal;

static void
place_popover (GtkMenuButton *button, gpointer user_data)
{
  const int width = gtk_widget_get_width (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (button))));

  if (gtk_menu_button_get_direction (button) == GTK_ARROW_LEFT)
    gtk_popover_set_position (gtk_menu_button_get_popover (button),
                              width < MIN_WIDTH_FOR_SIDE ? GTK_POS_BOTTOM : GTK_POS_LEFT);
}

static void
on_shown (FfPrompt *self)
{
  ff_entry_show_error (self->entry, self->error_label, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

static void
on_confirmed (FfPrompt *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->entry)));
  g_autofree char *message = NULL;

  g_signal_emit (self, submitted_signal, 0, text, &message);
  ff_entry_show_error (self->entry, self->error_label, message);
  if (message == NULL)
    gtk_menu_button_popdown (self->button);
}

/* The button's own label would not wrap. */
static void
set_label (FfPrompt *self, const char *text)
{
  gtk_menu_button_set_child (
      self->button, g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "ellipsize",
                                  PANGO_ELLIPSIZE_MIDDLE, "lines", 4, "hexpand", TRUE,
                                  "max-width-chars", 16, "justify", GTK_JUSTIFY_CENTER, NULL));
  gtk_menu_button_set_always_show_arrow (self->button, TRUE);
  gtk_menu_button_set_direction (self->button, GTK_ARROW_UP);
  ff_widget_set_accessible_label (self->button, text);
}

static void
ff_prompt_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FfPrompt *self = FF_PROMPT (object);
  const char *text = g_value_get_string (value);

  switch (id)
    {
    case PROP_ICON_NAME:
      gtk_menu_button_set_icon_name (self->button, text);
      break;
    case PROP_LABEL:
      set_label (self, text);
      break;
    case PROP_TITLE:
      gtk_widget_set_tooltip_text (GTK_WIDGET (self->button), text);
      ff_widget_set_accessible_label (self->button, text);
      ff_widget_set_accessible_label (self->entry, text);
      break;
    case PROP_EXPLANATION:
      gtk_label_set_text (self->explanation, text);
      break;
    case PROP_TEXT:
      gtk_editable_set_text (self->entry, text);
      break;
    case PROP_CONFIRM_LABEL:
      gtk_button_set_label (self->confirm, text);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ff_prompt_class_init (FfPromptClass *klass)
{
  static const char *const names[N_PROPS] = { NULL,          "icon-name", "label",        "title",
                                              "explanation", "text",      "confirm-label" };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = ff_prompt_set_property;
  for (guint id = PROP_ICON_NAME; id < N_PROPS; id++)
    g_object_class_install_property (
        object_class, id,
        g_param_spec_string (names[id], NULL, NULL, NULL,
                             G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  submitted_signal = g_signal_new ("submitted", FF_TYPE_PROMPT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_STRING, 1, G_TYPE_STRING);

  g_type_ensure (FF_TYPE_WRAP_BOX);
  ff_widget_class_set_template (widget_class, "prompt");
  gtk_widget_class_bind_template_child (widget_class, FfPrompt, button);
  gtk_widget_class_bind_template_child (widget_class, FfPrompt, explanation);
  gtk_widget_class_bind_template_child (widget_class, FfPrompt, entry);
  gtk_widget_class_bind_template_child (widget_class, FfPrompt, confirm);
  gtk_widget_class_bind_template_child (widget_class, FfPrompt, error_label);
  gtk_widget_class_bind_template_callback (widget_class, on_shown);
  gtk_widget_class_bind_template_callback (widget_class, on_confirmed);
}

static void
ff_prompt_init (FfPrompt *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, place_popover, NULL, NULL);
  ff_widget_keep_left_to_right (GTK_WIDGET (self->entry));
  ff_popover_pass_focus (gtk_menu_button_get_popover (self->button), ff_page_take_focus_from,
                         GTK_WIDGET (self));
}

void
ff_prompt_popup (FfPrompt *self)
{
  g_return_if_fail (FF_IS_PROMPT (self));

  gtk_menu_button_popup (self->button);
}
