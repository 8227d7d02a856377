import { z } from 'zod';
import { LARGEST_NUMBER } from './court.ts';
import { idSchema, keywordSchema, numberSchema, oneOrMany, switchSchema } from './scalars.ts';
import { AUDIENCES, MOVE_KINDS, PHASES, SEASONS, SENTIMENTS, STAGES } from './vocabulary.ts';

const boundsSchema = z.record(idSchema, numberSchema(0, LARGEST_NUMBER));

/** All that is given must hold. A list means any one of its values. */
export const conditionsSchema = z
  .strictObject({
    move: oneOrMany(keywordSchema(MOVE_KINDS)),
    intent: oneOrMany(idSchema),
    /** The fact that answers the visitor's question. */
    fact: oneOrMany(idSchema),
    sentiment: oneOrMany(keywordSchema(SENTIMENTS)),
    /** The visitor has not made this same move before. */
    fresh: switchSchema,
    /** The choice just made in an offer. */
    choice: oneOrMany(idSchema),
    /** The seal just earned, or the ware just traded. */
    thing: oneOrMany(idSchema),
    audience: keywordSchema(AUDIENCES),
    phase: oneOrMany(keywordSchema(PHASES)),
    stage: oneOrMany(keywordSchema(STAGES)),
    /** She knows the visitor's name. */
    named: switchSchema,
    returning: switchSchema,
    /** A switch that is on. */
    with: oneOrMany(idSchema),
    /** None of these is on. */
    without: oneOrMany(idSchema),
    season: oneOrMany(keywordSchema(SEASONS)),
    /** The activity on offer or under way. */
    activity: oneOrMany(idSchema),
    /** The option chosen in that activity. */
    option: oneOrMany(idSchema),
    /** The judge accepted the latest attempt at it. */
    accepted: switchSchema,
    /** A timer was set on the attempt, and has not run out. */
    inTime: switchSchema,
    /** An activity that the visitor has finished. */
    done: oneOrMany(idSchema),
    /** Every activity has been attempted, in this visit or an earlier one. */
    allDone: switchSchema,
    /** No activity is still to come. */
    last: switchSchema,
    /** This many seconds are free, once every activity to come and the closing have had theirs. */
    spare: numberSchema(1, 3600),
    /** A mission whose facts have all been taught. */
    learnt: oneOrMany(idSchema),
    count: z.strictObject({ of: idSchema, atLeast: numberSchema(1, 1000) }),
    /** Each named number is this or more. */
    atLeast: boundsSchema,
    below: boundsSchema,
    /** A mark that is set. Seals earned and wares held are marks too. */
    marked: oneOrMany(idSchema),
    /** None of these is set. */
    unmarked: oneOrMany(idSchema),
    /** The visitor holds something from the cabinet. */
    holding: switchSchema,
  })
  .partial();
export type Conditions = z.infer<typeof conditionsSchema>;
