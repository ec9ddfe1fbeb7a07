import { act } from "@/core/skills/act";
import { lookup } from "@/core/skills/lookup";
import { sum } from "@/core/skills/lookup/sum";
import { conditional } from "@/core/skills/lookup/sum/conditional";
import { read, readFirst } from "@/core/skills/read";
import { research } from "@/core/skills/research";
import { tables, tablesFirst } from "@/core/skills/tables";
import { talk } from "@/core/skills/talk";
import type { Skill } from "@/core/turn/skill";

/** Of two skills that fit a request equally, the earlier is tried first. */
export const skills: Skill[] = [conditional, sum, readFirst, tablesFirst, lookup, act, tables, read, research, talk];
