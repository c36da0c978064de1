export class LessonJobs {}
