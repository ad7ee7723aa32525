import { html } from "lit-html";
import { ArrowRight, RotateCcw } from "lucide";
import type { Ui } from "../../app/context";
import { statusText } from "../../app/names";
import { range } from "../../board/layout";
import type { LessonView, Table } from "../../generated/protocol";
import { text } from "../../strings";
import { type ButtonOptions, button } from "../../widgets/button";
import { messageLine, type Sides, statusLine, titleBar } from "./parts";

const words = text.lesson;

export function lessonSides(ui: Ui, table: Table, { id, number, count, attempt }: LessonView): Sides {
  const lesson = words.of(id);
  const judged = attempt === "right" || attempt === "wrong";
  const steps = range(1, count + 1).map(
    (step) => html`<i class=${step < number || (step === number && attempt === "right") ? "done" : ""}></i>`,
  );
  const onward: ButtonOptions =
    attempt === "wrong"
      ? { label: words.again, icon: RotateCcw, act: () => ui.send({ type: "restart" }) }
      : {
          label: number === count ? words.finish : words.next,
          icon: ArrowRight,
          disabled: attempt !== "right",
          act: () => ui.send({ type: "next" }),
        };
  return {
    head: html`${titleBar(ui, words.heading(number, count))}
      <div class="steps" aria-hidden="true">${steps}</div>
      ${statusLine(undefined, lesson.title, judged ? "" : statusText(table.players, table.status))}`,
    foot: html`${messageLine(ui, table, (judged && lesson[attempt]) || lesson.task, attempt === "right" ? "advice" : "task")}
      <div class="row">
        ${button({ label: words.skip, kind: "quiet", act: () => ui.back() })}
        ${button({ ...onward, kind: judged ? "primary" : "" })}
      </div>`,
  };
}
