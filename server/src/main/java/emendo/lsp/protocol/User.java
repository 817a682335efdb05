package emendo.lsp.protocol;

import emendo.text.Internal;

/** Who works in the editor, by its {@code tutor} setting. */
@Internal
public enum User {
  TUTOR,
  STUDENT,
  /** The editor does not say. It is offered a student's actions, and may run any command. */
  UNKNOWN;

  public boolean isTutor() {
    return this == TUTOR;
  }
}
