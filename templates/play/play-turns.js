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

  const offer = () => {
    const isNew = states.length === 1;
    undoButton.textContent = isNew && earlierGames.length ? say("play-bring-back") : undoLabel;
    esep.offer(undoButton, (!isNew || earlierGames.length > 0) && undo);
    esep.offer(part("pass", HTMLElement), isNew && pass);
  };

  const undo = () => {
    states = states.length > 1 ? states.slice(0, -1) : (earlierGames.pop() ?? states);
    offer();
    show();
  };

  offer();
  return {
    states: () => states,
    now: () => states[states.length - 1],
    /** @param {State} state */
    add(state) {
      states.push(state);
      offer();
    },
    /** @param {State} state */
    begin(state) {
      if (states.length > 1) earlierGames.push(states);
      states = [state];
      offer();
      show();
    },
  };
}
