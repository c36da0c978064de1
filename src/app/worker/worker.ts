import { expose } from "comlink";
import { Jobs } from "./jobs.ts";

expose(new Jobs());
