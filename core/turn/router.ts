import { FIT, type Skill, type SkillRequest } from "./skill";

/** The skills that serve a request, the best fit first; on a tie, in the order given. */
export function route(skills: Skill[], request: SkillRequest): Skill[] {
  // A request whose task is unclear is asked about, unless a skill recognises it outright.
  const least = request.spec.policy.missing_slots.includes("task") ? FIT.certain : FIT.lastResort;
  return skills
    .map((skill) => ({ skill, fit: skill.serves(request) }))
    .filter(({ fit }) => fit >= least)
    .sort((a, b) => b.fit - a.fit)
    .map(({ skill }) => skill);
}
