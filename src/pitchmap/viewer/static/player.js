// Playing the match, by frame number.

import { $, clamp } from "./dom.js";
import { frameAt, lastFrame, now } from "./result.js";
import { state, update, watch } from "./store.js";
import { Stream } from "./stream.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4];
const INTO_THE_FRAME_S = 0.002;
const SOUND_ADRIFT_S = 0.2;
let media;

// With `inReel`, the clips that are playing go on.
export function seek(frame, { inReel = false } = {}) {
  update({ target: clamp(frame, state.match.firstFrame, lastFrame()), reel: inReel ? state.reel : null });
  media.goTo(state.target);
}

export const seekTime = (time, options) => seek(frameAt(time), options);
export const skip = (seconds) => seekTime(now() + seconds);
export const pause = () => update({ playing: false });

export function step(frames) {
  pause();
  seek(state.target + frames);
}

export function toggle() {
  if (!state.playing && state.target >= lastFrame()) seek(0);
  update({ playing: !state.playing });
}

export const changeSpeed = (by) =>
  update({ speed: SPEEDS[clamp(SPEEDS.indexOf(state.speed) + by, 0, SPEEDS.length - 1)] });

export function playClips(clips, index = 0) {
  if (!clips[index]) return update({ reel: null, playing: false });
  update({ reel: { clips, index }, playing: true });
  seekTime(clips[index].start, { inReel: true });
}

// `isSettled` is false for what is shown while a seek is under way.
function show(time, isSettled) {
  const frame = frameAt(time);
  update(isSettled ? { frame, target: frame } : { frame });
  if (!isSettled || !state.playing) return;
  if (state.reel && (time >= state.reel.clips[state.reel.index].end || frame === lastFrame()))
    playClips(state.reel.clips, state.reel.index + 1);
  // The file may go on after the result has ended.
  if (frame === lastFrame() && state.target === frame) step(0);
}

class Video {
  #stream = null;
  #isSeeking = false;

  constructor(video) {
    this.video = video;
    const presented = (_, { mediaTime }) => {
      show(mediaTime, !this.#isSeeking && !video.paused);
      video.requestVideoFrameCallback(presented);
    };
    video.requestVideoFrameCallback(presented);
    video.onseeked = () => {
      this.#isSeeking =
        video.seeking || frameAt(video.currentTime + INTO_THE_FRAME_S) < this.sought || !this.#has(this.sought);
      show(video.currentTime, !this.#isSeeking);
      update({ loading: this.#isSeeking });
    };
    video.ontimeupdate = () => document.hidden && !this.#isSeeking && show(video.currentTime, true);
    video.onended = () => this.#isSeeking || show(Infinity, true);
    video.onwaiting = () => update({ loading: true });
    video.onplaying = () => update({ loading: false });
    if (state.match.video === "file") Object.assign(video, { src: "video", onerror: () => this.#convert() });
    else this.#convert();
    watch(["playing", "speed", "sound"], () => {
      Object.assign(video, { playbackRate: state.speed, muted: !state.sound });
      if (state.playing)
        video.play().catch(() => {}); // a pause may come before it has started
      else video.pause();
    });
  }

  #has = (frame) => !this.#stream || this.#stream.has(state.times[frame]);

  // Not before its video is there: a browser would show the nearest frame that it has instead.
  goTo(frame) {
    Object.assign(this, { sought: frame, isWaiting: !this.#has(frame) });
    this.#isSeeking = true;
    this.#stream?.moved();
    update({ loading: true });
    if (!this.isWaiting) this.video.currentTime = state.times[frame] + INTO_THE_FRAME_S;
  }

  #convert() {
    this.video.onerror = null;
    this.#stream = new Stream(this.video, () => this.isWaiting && this.#has(this.sought) && this.goTo(this.sought));
    this.goTo(state.target);
    if (state.match.hasSound) followWithSound($("audio"), this.video);
  }
}

// Converted video has its sound in a file of its own.
function followWithSound(audio, video) {
  watch(["frame", "playing", "loading", "speed", "sound"], () => {
    if (!state.sound || !state.playing || state.loading) return audio.pause();
    if (!audio.src) audio.src = "sound";
    audio.playbackRate = state.speed;
    const isAdrift = Math.abs(audio.currentTime - video.currentTime) > SOUND_ADRIFT_S * state.speed;
    if (isAdrift && !audio.seeking && audio.readyState > HTMLMediaElement.HAVE_CURRENT_DATA)
      audio.currentTime = video.currentTime;
    if (audio.paused) audio.play().catch(() => {});
  });
}

// In the video's place, where there is none.
class Clock {
  #time = 0;
  #isTicking = false;

  constructor() {
    watch(["playing"], () => state.playing && !this.#isTicking && this.#tick(performance.now(), performance.now()));
  }

  goTo(frame) {
    this.#time = state.times[frame];
    update({ frame });
  }

  #tick(before, moment) {
    this.#isTicking = state.playing;
    if (!state.playing) return;
    this.#time += (clamp(moment - before, 0, 250) / 1000) * state.speed;
    show(this.#time, true);
    requestAnimationFrame((next) => this.#tick(moment, next));
  }
}

export function startPlayer() {
  update({ frame: state.match.firstFrame, target: state.match.firstFrame });
  media = state.match.video ? new Video($("video")) : new Clock();
}
