from services.camera.service import SERVICE
from services.shared.serve import serve

serve(SERVICE)
