import { dayOf } from "../../timetable/calendar.ts";
import type { Feed } from "../../timetable/feed.ts";
import { NONE } from "../../timetable/feed.ts";
import { MAX_RULES } from "../../timetable/limits.ts";
import { type Reading, Rows, Texts, wholeIn } from "./reading.ts";
import type { TableName } from "./table-names.ts";
import { badValue } from "./tables.ts";

const WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
const ExceptionType = { added: 1, removed: 2 };

/** Both calendars. A service may be in either. */
export function readServices(reading: Reading): Pick<Feed, "services" | "exceptions"> & { ids: Texts } {
  const ids = new Texts(reading);
  const weekly = new Rows(["weekdays", "firstDay", "lastDay"]);
  const calendar = { required: ["service_id", "start_date", "end_date", ...WEEKDAYS], mostRows: MAX_RULES };
  reading.tables.read("calendar.txt", calendar, ([id, start, end, ...days], line) => {
    if (ids.addNew(id) === NONE) return reading.count("repeated-id", "calendar.txt", line);
    const weekdays = days.reduce((bits, runs, day) => {
      if (!(wholeIn(runs || "0") <= 1)) throw badValue("calendar.txt", line, WEEKDAYS[day], runs, "0 or 1");
      return bits | (Number(runs) << day);
    }, 0);
    weekly.push(
      weekdays,
      dayIn(start, "calendar.txt", line, "start_date"),
      dayIn(end, "calendar.txt", line, "end_date"),
    );
  });

  const dated = new Rows(["service", "day", "runs"]);
  const dates = { required: ["service_id", "date", "exception_type"], mostRows: MAX_RULES };
  reading.tables.read("calendar_dates.txt", dates, ([id, date, exceptionType], line) => {
    const type = wholeIn(exceptionType);
    if (type !== ExceptionType.added && type !== ExceptionType.removed) {
      throw badValue("calendar_dates.txt", line, "exception_type", exceptionType, "1 or 2");
    }
    dated.push(ids.add(id), dayIn(date, "calendar_dates.txt", line, "date"), Number(type === ExceptionType.added));
    if (weekly.size < ids.size) weekly.push(0, 0, 0);
  });

  const [services, exceptions] = [weekly.finish(), dated.finish()];
  return {
    services: { ...services, weekdays: Uint8Array.from(services.weekdays) },
    exceptions: { ...exceptions, runs: Uint8Array.from(exceptions.runs) },
    ids,
  };
}

function dayIn(text: string, table: TableName, line: number, column: string): number {
  const day = dayOf(text.replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3"));
  if (Number.isNaN(day)) throw badValue(table, line, column, text, "a date as YYYYMMDD");
  return day;
}
