// The settings of a project: the common ones first, and the rest on request.

import type { VNode } from "preact";

import { t } from "../language/language";
import { type Control, controlsAt } from "./controls";
import { useEditing } from "./editing";
import { Fields } from "./Field";

const isAboutLook = ({ key }: Control): boolean => key.heading === "Look";
const isAboutCover = ({ alternatives }: Control): boolean =>
  alternatives.some(({ key }) => key.heading === "Cover");

function Card({ title, controls }: { title?: string; controls: Control[] }): VNode | null {
  const common = controls.filter(({ key }) => !key.isRare);
  const rare = controls.filter(({ key }) => key.isRare);
  if (controls.length === 0) return null;
  return (
    <section class="card stack" aria-label={title ?? t("Settings")}>
      {title && <h2>{title}</h2>}
      {common.length > 0 && <Fields controls={common} />}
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
  const controls = controlsAt(useEditing(), []);
  return (
    <>
      <Card controls={controls.filter((own) => !isAboutLook(own) && !isAboutCover(own))} />
      <Card title={t("Paper and look")} controls={controls.filter(isAboutLook)} />
      <Card title={t("Binding and cover")} controls={controls.filter(isAboutCover)} />
    </>
  );
}
