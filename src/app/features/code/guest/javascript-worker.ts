import { startJavaScript } from "./javascript.ts";
import { serve } from "./serve.ts";

serve(startJavaScript);
