// The turns of a game for two. They can be taken back, and so can a new game that has put an end to another.
/* global esep */
/* exported esepTurns */
"use strict";

/**
 * @template State
 * @param {Pick<Game<unknown>, "part" | "say">} game
 * @param {State} first
 * @param {() => void} show draws the game and its settings as they now are
 * @param {() => void} pass has the opponent begin
 */
function esepTurns({ part, say }, first, show, pass) {
  const undoButton = part("undo", HTMLElement);
  const undoLabel = undoButton.textContent;
  /** The state before each of the reader's turns. */
  let states = [first];
  /** @type {State[][]} */
  const earlierGames = [];

  // Only the workshop's projector has this choice.
  const pairBox = document.querySelector("#two-players");
  const isPair = () => pairBox instanceof HTMLInputElement && pairBox.checked;

  const offer = () => {
    const isNew = states.length === 1;
    undoButton.textContent = isNew && earlierGames.length ? say("play-bring-back") : undoLabel;
    esep.offer(undoButton, (!isNew || earlierGames.length > 0) && undo);
    esep.offer(part("pass", HTMLElement), isNew && !isPair() && pass);
  };

  const undo = () => {
    states = states.length > 1 ? states.slice(0, -1) : (earlierGames.pop() ?? states);
    offer();
    show();
  };

  const begin = (/** @type {State} */ state) => {
    if (states.length > 1) earlierGames.push(states);
    states = [state];
    offer();
    show();
  };

  pairBox?.addEventListener("change", () => {
    earlierGames.length = 0;
    states = [states[0]];
    begin(states[0]);
  });
  offer();
  return {
    isPair,
    begin,
    whoseTurn: () => (isPair() ? say("play-turn-of", { number: 2 - (states.length % 2) }) : say("play-your-turn")),
    /** Who of two pupils wins by the move that is being made. @param {boolean} isMover */
    winner: (isMover) => say("play-winner", { number: isMover === (states.length % 2 === 1) ? 1 : 2 }),
    states: () => states,
    now: () => states[states.length - 1],
    /** @param {State} state */
    add(state) {
      states.push(state);
      offer();
    },
  };
}
