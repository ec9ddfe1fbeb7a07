import { Component, type ReactNode } from "react";
import { explainError } from "@/core/i18n/user-error";
import type { Language } from "@/core/text/language";
import { Notice } from "./Notice";

/** A view that cannot be drawn says so, and leaves the rest of the screen working. */
export class Boundary extends Component<{ language: Language; children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    return error ? <Notice tone="error">{explainError(error)[this.props.language]}</Notice> : this.props.children;
  }
}
