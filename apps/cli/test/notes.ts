import { seededRandom } from "@cuikit/vectors";

const SENTENCES = [
  "No fever, only a cold with cough and a runny nose.",
  "Her hands turned blue in the cold of winter.",
  "We studied heart failure (HF) complicating atrial fibrillation (AF).",
  "HF was treated with aspirin 😀 and rest.",
  "MS was confirmed by MRI of the brain.",
  "Asthma is known, and pneumonia is unlikely.",
  "Discharge from the wound was seen before discharge from the hospital.",
];

/** Made-up notes of about 400 characters, so that 500 of them are several tasks. */
export function notes(count: number, seed = 1) {
  const random = seededRandom(seed);
  const sentence = () => SENTENCES[Math.floor(random() * SENTENCES.length)];
  return Array.from({ length: count }, (_, i) => ({
    id: `n${seed}-${i}`,
    text: Array.from({ length: 8 }, sentence).join(" "),
    ward: i % 7,
  }));
}

export const jsonl = (records: readonly unknown[]) => records.map((it) => `${JSON.stringify(it)}\n`).join("");
