export { linkFragmentOf } from "../../../formats/saved/link.ts";
