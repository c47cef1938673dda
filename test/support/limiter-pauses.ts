// Octokit's retry and throttling plugins pass each request through two Bottleneck limiters, and each of those pauses on
// several timers of no length. That is nothing beside a real request, but on loopback it was most of a story's time.
// In the tests' own process such a pause is therefore one turn of the event loop. Back-offs keep their real timers.
import { setImmediate as nextTurn } from "node:timers/promises";
import Bottleneck from "bottleneck/light.js";

Object.getPrototypeOf(new Bottleneck()._store).yieldLoop = () => nextTurn();
