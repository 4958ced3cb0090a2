// The page of one match. Its state is in store.js; each module here starts one part of it.

import { startAddress } from "./address.js";
import { complain, everySecond } from "./api.js";
import { $, say } from "./dom.js";
import { startDrawings } from "./drawings.js";
import { startEvents } from "./events.js";
import { startHeader } from "./header.js";
import { startKeys } from "./keys.js";
import { startLandmarks } from "./marking.js";
import { startMinimap } from "./minimap.js";
import { startPeople } from "./people.js";
import { startPlayer } from "./player.js";
import { startPlaylist } from "./playlist.js";
import { startReview } from "./review.js";
import { startSelection } from "./selection.js";
import { startStage } from "./stage.js";
import { state } from "./store.js";
import { loadMatch, refresh } from "./sync.js";
import { startTimeline } from "./timeline.js";
import { startTransport } from "./transport.js";

addEventListener("unhandledrejection", ({ reason }) => complain(reason));

function start() {
  document.body.classList.remove("opening");
  if (state.match.video) startStage();
  else {
    document.body.classList.add("no-video");
    $("#stage").prepend($("#map"));
  }
  const parts = [startPlayer, startHeader, startTransport, startTimeline, startMinimap, startSelection, startDrawings];
  for (const startPart of [...parts, startPeople, startReview, startEvents, startPlaylist, startLandmarks, startKeys])
    startPart();
  startAddress(refresh());
  everySecond(async () => state.saving || refresh());
}

loadMatch().then(start, (error) => say(error.message, Infinity));
