from services.postprocess.service import SERVICE
from services.shared.serve import serve

serve(SERVICE)
