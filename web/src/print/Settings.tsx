// The settings of a project: the common ones first, and the rest on request.

import type { VNode } from "preact";

import { t } from "../language/language";
import { type Control, controlsAt } from "./controls";
import { useEditing } from "./editing";
import { Fields } from "./Field";

const isAboutLook = ({ key }: Control): boolean => key.heading === "Look";
const isAboutCover = ({ alternatives }: Control): boolean =>
  alternatives.some(({ key }) => key.heading === "Cover");

interface CardProps {
  title?: string;
  controls: Control[];
  remark?: string;
}

function Card({ title, controls, remark }: CardProps): VNode | null {
  const common = controls.filter(({ key }) => !key.isRare);
  const rare = controls.filter(({ key }) => key.isRare);
  if (controls.length === 0) return null;
  return (
    <section class="card stack" aria-label={title ?? t("Settings")}>
      {title && <h2>{title}</h2>}
      {common.length > 0 && <Fields controls={common} />}
      {remark && <p class="muted small">{remark}</p>}
      {rare.length > 0 && (
        <details>
          <summary>{t("More settings")}</summary>
          <Fields controls={rare} />
        </details>
      )}
    </section>
  );
}

export function Settings(): VNode {
  const editing = useEditing();
  const controls = controlsAt(editing, []);
  const aboutCover = t(
    "Choose a printing service to get a cover, which can have your own picture.",
  );
  return (
    <>
      <Card controls={controls.filter((own) => !isAboutLook(own) && !isAboutCover(own))} />
      <Card title={t("Paper and look")} controls={controls.filter(isAboutLook)} />
      <Card
        title={t("Binding and cover")}
        controls={controls.filter(isAboutCover)}
        remark={editing.values.cover ? undefined : aboutCover}
      />
    </>
  );
}
