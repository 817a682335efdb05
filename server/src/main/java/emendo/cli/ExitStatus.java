package emendo.cli;

/** What the process tells its caller. */
final class ExitStatus {
  static final int OK = 0;
  static final int TOO_MANY_FINDINGS = 1;
  static final int BAD_INPUT = 2;
  static final int COULD_NOT_RUN = 3;

  private ExitStatus() {}
}
