from services.features.service import SERVICE
from services.shared.serve import serve

serve(SERVICE)
