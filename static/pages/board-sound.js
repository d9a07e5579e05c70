// Soft bells for the reveal, the points and the podium. The switch is on the board itself, since a
// browser lets a page sound only once it has been clicked.

// Each cue's notes, in semitones above middle C, and the seconds between them.
const CUES = {
  vote: { notes: [19], ring: 0.25 },
  owner: { notes: [7], ring: 0.7 },
  narrator: { notes: [0, 7, 16, 24], gap: 0.07, ring: 2 },
  walk: { notes: [7, 9, 12, 14, 16, 19], gap: 0.26, ring: 0.6 },
  winner: { notes: [0, 4, 7, 12, 16, 19, 24], gap: 0.11, ring: 2.6 },
};
const MIDDLE_C = 261.6;
const VOLUME = 0.09;

const button = document.getElementById("sound");
let audio;

function strike(pitch, volume, start, ring) {
  const tone = new OscillatorNode(audio, { frequency: pitch });
  const level = new GainNode(audio, { gain: 0 });
  level.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.01);
  level.gain.exponentialRampToValueAtTime(0.0001, start + ring);
  tone.connect(level).connect(audio.destination);
  tone.start(start);
  tone.stop(start + ring);
}

export function chime(cue) {
  if (!cue || !audio) return;
  const { notes, gap = 0, ring } = CUES[cue];
  notes.forEach((note, index) => {
    const [pitch, start] = [MIDDLE_C * 2 ** (note / 12), audio.currentTime + index * gap];
    strike(pitch, VOLUME, start, ring);
    strike(pitch * 3, VOLUME / 6, start, ring / 3);
  });
}

button.addEventListener("click", () => {
  audio?.close();
  audio = audio ? null : new AudioContext();
  button.setAttribute("aria-pressed", Boolean(audio));
  chime("owner");
});
