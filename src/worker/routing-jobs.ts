export class RoutingJobs {}
