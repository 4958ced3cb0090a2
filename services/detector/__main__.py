from services.detector.service import SERVICE
from services.shared.serve import serve

serve(SERVICE)
