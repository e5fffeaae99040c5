/** @import { Explanation } from "./explanation.js" */
import { captionedBoard } from "../board/captioned-board.js";
import { ORDERED_BOARD } from "../board/moves.js";
import { formatNumber } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { cssVars, html } from "../core/lit.js";
import { t } from "../messages/explore.js";

/**
 * How the answer was found, in four steps, each worked on the visitor's own pair.
 * @param {Explanation} found
 */
export function lesson(found) {
  /** @type {["layers" | "rename" | "rank" | "cost", (found: Explanation) => unknown][]} */
  const steps = [
    ["layers", layers],
    ["rename", renaming],
    ["rank", rank],
    ["cost", cost],
  ];
  return steps.map(
    ([name, content], index) => html`
      <section class="card stack" data-step=${name}>
        <h2 class="step-title"><span class="rank">${index + 1}</span>${t(`${name}Title`)}</h2>
        ${content(found)}
      </section>`,
  );
}

/** @param {Explanation} found */
function layers({ layers: sizes, par, visited }) {
  const largest = Math.max(...sizes);
  const bars = sizes.map((size, layer) => {
    const label = t("layerSize", { layer, size });
    return html`
      <div class=${layer < par ? "searched" : layer === par ? "found" : ""} role="img" aria-label=${label}
        title=${label} ${cssVars({ "--share": size / largest })}><b>${formatNumber(size)}</b><i></i><span>${layer}</span></div>`;
  });
  return html`
    <p>${t("layersHelp", { par, size: sizes[par] })}</p>
    <figure>
      <div class="layer-chart number" role="group" aria-label=${t("layersChart")}>${bars}</div>
      <figcaption class="center muted small">${t("layer")}</figcaption>
    </figure>
    <p>${t("layersAfter", { last: sizes.length - 1, total: visited.tableBuild })}</p>`;
}

/** @param {number} digit */
function tile(digit) {
  return html`<b class="small-tile tile-${digit}">${digit}</b>`;
}

/** @param {Explanation} found */
function renaming({ start, goal, renaming: names, renamedGoal }) {
  return html`
    <p>${t("renameHelp")}</p>
    <div class="renames">
      ${names.map(
        ({ from, to }) =>
          html`<div role="img" aria-label=${t("renamedTo", { from, to })}>${tile(from)}${icon("arrow")}${tile(to)}</div>`,
      )}
    </div>
    <div class="grid loose">
      <div class="becomes">
        ${captionedBoard(t("startBoard"), start)}${icon("arrow")}${captionedBoard(t("renamedStart"), ORDERED_BOARD)}
      </div>
      <div class="becomes">
        ${captionedBoard(t("goal"), goal)}${icon("arrow")}${captionedBoard(t("renamedGoal"), renamedGoal)}
      </div>
    </div>`;
}

/** @param {Explanation} found */
function rank({ renamedGoal, rankSteps, rank: sum, solution }) {
  const rows = rankSteps.map(({ tile: digit, smallerAfter, weight, product }, place) => {
    const after = rankSteps.slice(place + 1).map((step) => step.tile);
    return html`
      <tr>
        <th scope="row">
          <span class="rank-tiles">
            ${tile(digit)}${after.map((later) => (later < digit ? html`<mark>${later}</mark>` : html`<span>${later}</span>`))}
          </span>
        </th>
        <td class="number"><mark>${smallerAfter}</mark> × ${after.length}!<span class="weight muted"> (${formatNumber(weight)})</span></td>
        <td class="number">${formatNumber(product)}</td>
      </tr>`;
  });
  return html`
    <p>${t("rankHelp", { board: renamedGoal })}</p>
    <table class="table rank-table">
      <thead>
        <tr><th>${t("rankTile")}</th><th class="number">${t("rankSmaller")}</th><th class="number">${t("rankProduct")}</th></tr>
      </thead>
      <tbody>${rows}</tbody>
      <tfoot><tr class="you"><th scope="row" colspan="2">${t("rankSum")}</th><td class="number">${formatNumber(sum)}</td></tr></tfoot>
    </table>
    <p>${t("rankAfter", { rank: sum })} <code><b>${solution || t("noMoves")}</b></code></p>`;
}

/** @param {Explanation} found */
function cost({ visited, twoEnded: { fromStart, fromGoal, meeting } }) {
  const most = Math.max(visited.plain, visited.twoEnded);
  const values = {
    forward: fromStart.length - 1,
    backward: fromGoal.length - 1,
    built: visited.tableBuild,
  };
  /** @param {"plain" | "twoEnded" | "table"} name */
  const method = (name) => html`
    <div class="method" data-method=${name} ${cssVars({ "--share": visited[name] / most })}>
      <div class="row spread"><h3>${t(name)}</h3><b class="stat">${formatNumber(visited[name])}</b></div>
      <i></i>
      <div class="method-notes">
        <p class="muted">${t(`${name}Help`, values)}</p>
        ${name === "twoEnded" ? captionedBoard(t("meeting"), meeting) : ""}
      </div>
    </div>`;
  return html`<p>${t("costHelp")}</p>${method("plain")}${method("twoEnded")}${method("table")}`;
}
