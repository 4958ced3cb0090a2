from services.shared.serve import serve
from services.tracker.service import SERVICE

serve(SERVICE)
