questions! {}
