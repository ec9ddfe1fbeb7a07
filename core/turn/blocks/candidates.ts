export interface CandidatesBlock {
  kind: "candidates";
}
