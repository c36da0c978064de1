import { startPython } from "./python.ts";
import { serve } from "./serve.ts";

serve(startPython);
