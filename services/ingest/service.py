"""The API, a lane for each running job, and the housekeeping."""

import threading

import grpc

from pitchmap.v1.ingest_pb2_grpc import add_IngestServiceServicer_to_server
from services.ingest.housekeeping import keep_house
from services.ingest.rpcs import Rpcs
from services.ingest.segments import send_segments
from services.shared.jobs import Jobs
from services.shared.serve import Service
from services.shared.settings import IngestSettings


def start(server: grpc.Server, settings: IngestSettings, jobs: Jobs) -> None:
    add_IngestServiceServicer_to_server(Rpcs(settings, jobs), server)
    threading.Thread(target=keep_house, args=(settings, jobs), daemon=True).start()


SERVICE = Service("ingest", send_segments, start, lanes=lambda settings: settings.running_jobs, settings=IngestSettings)
