#include "widgets/ff-prompt.h"

#include "config.h"

#include "widgets/ff-page.h"
#include "widgets/ff-widget-utils.h"
#include "widgets/input/ff-focus.h"

struct _FfPrompt
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  char *title, *explanation, *text, *confirm_label;

  /* NULL until the popover is first opened. */
  GtkEditable *entry;
  GtkLabel *error_label;
};

G_DEFINE_FINAL_TYPE (FfPrompt, ff_prompt, ADW_TYPE_BIN)

enum
{
  PROP_ICON_NAME = 1,
  PROP_TITLE,
  PROP_EXPLANATION,
  PROP_TEXT,
  PROP_CONFIRM_LABEL,
  N_PROPS
};

static guint submitted_signal;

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

static void
create_popover (GtkMenuButton *button, gpointer user_data)
{
  FfPrompt *self = user_data;
  g_autoptr (GtkBuilder) builder = NULL;
  GObject *popover, *confirm;

  if (self->entry != NULL)
    return;

  builder = gtk_builder_new_from_resource (FF_RESOURCE_PATH "/prompt-popover.ui");
  popover = gtk_builder_get_object (builder, "popover");
  confirm = gtk_builder_get_object (builder, "confirm");
  self->entry = GTK_EDITABLE (gtk_builder_get_object (builder, "entry"));
  self->error_label = GTK_LABEL (gtk_builder_get_object (builder, "error_label"));

  g_object_set (gtk_builder_get_object (builder, "explanation"), "label", self->explanation, NULL);
  gtk_button_set_label (GTK_BUTTON (confirm), self->confirm_label);
  gtk_editable_set_text (self->entry, self->text != NULL ? self->text : "");
  ff_widget_set_accessible_label (self->entry, self->title);
  ff_widget_keep_left_to_right (GTK_WIDGET (self->entry));

  g_signal_connect_swapped (self->entry, "activate", G_CALLBACK (on_confirmed), self);
  g_signal_connect_swapped (confirm, "clicked", G_CALLBACK (on_confirmed), self);
  g_signal_connect_object (popover, "map", G_CALLBACK (on_shown), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_menu_button_set_popover (button, GTK_WIDGET (popover));
  ff_popover_pass_focus (GTK_POPOVER (popover), ff_page_take_focus_from, GTK_WIDGET (self));
}

static void
describe_button (FfPrompt *self, const char *description)
{
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->button), description);
  ff_widget_set_accessible_label (self->button, description);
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
    case PROP_TITLE:
      ff_set_str (&self->title, text);
      describe_button (self, text);
      break;
    case PROP_EXPLANATION:
      ff_set_str (&self->explanation, text);
      break;
    case PROP_TEXT:
      ff_set_str (&self->text, text);
      break;
    case PROP_CONFIRM_LABEL:
      ff_set_str (&self->confirm_label, text);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ff_prompt_finalize (GObject *object)
{
  FfPrompt *self = FF_PROMPT (object);

  g_free (self->title);
  g_free (self->explanation);
  g_free (self->text);
  g_free (self->confirm_label);

  G_OBJECT_CLASS (ff_prompt_parent_class)->finalize (object);
}

static void
ff_prompt_class_init (FfPromptClass *klass)
{
  static const char *const names[N_PROPS] = { NULL,          "icon-name", "title",
                                              "explanation", "text",      "confirm-label" };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = ff_prompt_set_property;
  object_class->finalize = ff_prompt_finalize;
  for (guint id = PROP_ICON_NAME; id < N_PROPS; id++)
    g_object_class_install_property (
        object_class, id,
        g_param_spec_string (names[id], NULL, NULL, NULL,
                             G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  submitted_signal = g_signal_new ("submitted", FF_TYPE_PROMPT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_STRING, 1, G_TYPE_STRING);

  ff_widget_class_set_template (widget_class, "prompt");
  gtk_widget_class_bind_template_child (widget_class, FfPrompt, button);
}

static void
ff_prompt_init (FfPrompt *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, create_popover, self, NULL);
}

void
ff_prompt_set_value (FfPrompt *self, const char *text, const char *description)
{
  g_return_if_fail (FF_IS_PROMPT (self));

  ff_set_str (&self->text, text);
  if (self->entry != NULL)
    gtk_editable_set_text (self->entry, text);
  describe_button (self, description);
}

void
ff_prompt_popup (FfPrompt *self)
{
  g_return_if_fail (FF_IS_PROMPT (self));

  gtk_menu_button_popup (self->button);
}
