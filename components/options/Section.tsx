import type { ReactElement, ReactNode } from "react";

interface SectionProps {
  /** What a `settings` command names. */
  id: string;
  title: string;
  about?: string;
  children: ReactNode;
}

export function Section({ id, title, about, children }: SectionProps): ReactElement {
  return (
    <section id={id} aria-labelledby={`${id}-title`} className="card scroll-mt-4 space-y-4 p-4 sm:p-5">
      <header>
        <h2 id={`${id}-title`} className="text-base font-semibold">
          {title}
        </h2>
        {about && <p className="text-muted">{about}</p>}
      </header>
      {children}
    </section>
  );
}
