export class FileJobs {}
