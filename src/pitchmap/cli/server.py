"""The commands that only speak to a deployment."""

from argparse import Namespace

import pitchmap


def client_of(options: Namespace) -> pitchmap.Client:
    return pitchmap.Client(options.server, tls=options.tls_roots or options.tls)


def status(options: Namespace) -> int:
    """show a deployment's services, latencies and jobs"""
    from pitchmap.cli.status import status_tables

    with client_of(options) as client:
        print(status_tables(client.status(), client.jobs()))
    return 0


def jobs(options: Namespace) -> int:
    """list a deployment's jobs, or fetch, cancel or delete some"""
    from pitchmap.cli.status import jobs_table

    if (options.fetch is None) != (options.out is None):
        raise pitchmap.PitchmapError("--fetch and --out go together")
    with client_of(options) as client:
        if options.fetch:
            client.fetch(options.fetch, options.out, overwrite=options.overwrite)
            print(f"Result    {options.out}")
        elif options.delete:
            for job in [*map(client.job, options.delete)]:  # a mistyped id deletes nothing
                client.delete(job.id)
                print(f"Deleted   {job.id}")
        elif options.cancel:
            print(jobs_table([client.cancel(job.id) for job in [*map(client.job, options.cancel)]]))
        else:
            print(jobs_table(client.jobs()))
    return 0
