package emendo.lsp.view;

import emendo.lsp.protocol.ShownText;
import emendo.lsp.protocol.Status;

/** A view that adds to another, and keeps that one's text and state. */
interface Overlay extends DocumentView {
  DocumentView base();

  @Override
  default ShownText page() {
    return base().page();
  }

  @Override
  default Status.State state() {
    return base().state();
  }
}
