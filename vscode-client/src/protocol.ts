// Emendo's additions to the Language Server Protocol. docs/editors/README.md is the reference.
import type { Command, Range } from "vscode-languageclient";

export interface Pair {
  mode: "revision" | "answer";
  /** The URI of the draft or the answer. */
  subject: string;
  /** The URI of the revision or the reference. */
  partner: string;
}

export interface Finding {
  id: string;
  range: Range;
  group: string;
  label: string;
  /** Whether it still asks for work. */
  open: boolean;
}

export interface Status {
  uri: string;
  role?: "draft" | "revision" | "answer" | "reference" | "unmarked" | null;
  partner?: string | null;
  state: "unpaired" | "working" | "ready" | "needsModels" | "downloading" | "failed";
  summary: string;
  message?: string | null;
  action?: Command | null;
  findings: Finding[];
}

export interface InputRequest {
  prompt: string;
  value?: string | null;
}

export interface PickRequest {
  prompt: string;
  many: boolean;
  items: { label: string; detail?: string | null; picked?: boolean }[];
}
