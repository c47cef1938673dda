import { memoryQueue } from "../../src/service/queue/memory.js";
import { itKeepsTheQueueContract } from "./queue-contract.js";

itKeepsTheQueueContract(memoryQueue);
